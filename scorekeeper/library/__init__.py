"""All of a device's matches: past ones, records, backups, and merging copies."""

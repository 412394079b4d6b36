"""The match file's format, and TinyDB on a durable folder."""

"""What spans matches: lists of names, queues, draws and standings. Pure, as `scoring` is."""

"""A scorekeeper for Court Piece (Rang). The library for programs is `scorekeeper.scoring`."""

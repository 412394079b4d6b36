"""The app on the phone itself: in its browser, or as a native build."""

"""The start-up picture, which the offline app's page shows while Python starts, and the taps that it takes."""

"""The notebook: old results, opening balances and the spreadsheet."""

"""Users' spreadsheets and definitions, in and out."""

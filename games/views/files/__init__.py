"""Files in and out: schedules and ratings, spreadsheets, yearbooks and exports."""

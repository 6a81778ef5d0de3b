"""Run each chapter's cells once in a run of Quarto, for the site and the PDF alike."""

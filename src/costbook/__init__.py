"""What only the book's build needs: its figures, its text and the steps around Quarto."""

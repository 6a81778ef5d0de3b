"""Run each chapter's cells once, and keep the results until something they depend on changes."""

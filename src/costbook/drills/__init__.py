"""Questions that are fresh for each try. The build makes their variants."""

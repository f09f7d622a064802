"""The word lists that this site offers and keeps."""

"""Private: the website, with a folder for each feature over plumbing that knows none."""

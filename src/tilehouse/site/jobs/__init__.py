"""Heavy work, done in other processes so that it never slows the server."""

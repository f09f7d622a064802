"""The one write path: a thread that commits changes, and the tasks that send it their own."""

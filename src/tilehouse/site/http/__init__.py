"""What every request passes through: guards, limits, errors and static files."""

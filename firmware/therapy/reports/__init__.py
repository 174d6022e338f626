"""What grown-ups read about past games."""

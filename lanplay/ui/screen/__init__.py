"""The full-screen interface. Pages draw themselves afresh from the model at every repaint."""

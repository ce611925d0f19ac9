"""Home, the screens beside it, and for each game a flow (coroutines) and a view (drawing)."""

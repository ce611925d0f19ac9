"""What every screen is made from: the pocket, the canvas, menus, dialogs and art."""

"""The screens beside the games, as a colour glass has them."""

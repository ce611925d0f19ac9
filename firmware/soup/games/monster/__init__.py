"""Monster Soup, which is played at a table with the device as referee."""

PARTS = (
    "soup.logic.monster",
    "choices",
    "shelf",
    "recipe_view",
    "view",
    "scoring",
    "flow",
    "ingredients",
    "pausing",
    "setup",
    "table",
)

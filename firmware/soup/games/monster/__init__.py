"""Monster Soup, which is played at a table with the device as referee."""

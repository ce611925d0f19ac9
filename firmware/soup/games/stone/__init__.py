"""Stone Soup, which is played on the device alone."""

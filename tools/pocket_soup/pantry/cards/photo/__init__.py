"""Finding what a photograph shows, with OpenCV. Only this folder needs the extra `photos`."""

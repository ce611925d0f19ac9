"""Stone Soup, which is played on the device alone."""

PARTS = (
    "soup.logic.stone",
    "soup.logic.cursor",
    "faces",
    "view",
    "flow",
    "setup",
    "table",
)

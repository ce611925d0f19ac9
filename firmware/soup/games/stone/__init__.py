"""Stone Soup, which is played on the device alone."""

PARTS = (
    "soup.logic.stone",
    "soup.logic.cursor",
    "choices",
    "faces",
    "view",
    "flow",
    "setup",
    "table",
)

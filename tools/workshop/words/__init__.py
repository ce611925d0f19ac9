"""Tools for translators: gathering the English, and keeping the catalogues in step with it."""

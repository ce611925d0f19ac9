"""Lists: from a text file, a workbook or a folder to the things that it names."""

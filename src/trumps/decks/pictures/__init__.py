"""From a folder of photos, an archive or web addresses to the pictures on cards."""

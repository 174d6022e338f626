"""The barn that stands behind the doorstep, as flat panels to cut out."""

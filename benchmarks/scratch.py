"""Importing this sets Django up on an empty SQLite database in a temporary folder, away from any real data."""

import atexit
import os
import shutil
import tempfile

import django

os.environ["HMF_DATA_DIR"] = tempfile.mkdtemp(prefix="hmf-benchmark-")
os.environ["DJANGO_SETTINGS_MODULE"] = "hmf.settings"
for _name in ("DATABASE_URL", "HMF_URL"):
    os.environ.pop(_name, None)
atexit.register(shutil.rmtree, os.environ["HMF_DATA_DIR"], ignore_errors=True)
django.setup()

from hmf.database import migrate  # noqa: E402

migrate()

"""The settings and routes that benchmarks.load serves: the site's own, an empty view, and the worker's CPU time."""

import time

from django.http import HttpResponse
from django.urls import include, path
from django.utils.functional import SimpleLazyObject

from hmf.settings import *  # noqa: F403

ROOT_URLCONF = __name__

# Lazy, because the site's routes cannot be loaded until Django has read these settings.
urlpatterns = SimpleLazyObject(
    lambda: [
        path("empty/", lambda request: HttpResponse()),
        path("cpu/", lambda request: HttpResponse(time.process_time())),
        path("", include("hmf.urls")),
    ]
)

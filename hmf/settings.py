"""Django's settings. docs/hosting.md lists the environment variables behind them."""

import gc
import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF, UNSAFE_INLINE

from hmf import environment

# An installed package holds templates/ and static/; a checkout has them at its top.
_PACKAGE = Path(__file__).resolve().parent
_FILES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# At Python's own threshold, a tenth of a season's time goes on searching Django's long-lived objects for garbage.
gc.set_threshold(10_000)

environment.load_file()
HMF_DATA_DIR = environment.data_dir()
HMF_URL = environment.public_url()
HMF_NETWORK = environment.switch("HMF_NETWORK", default=False)  # `hmf serve --network` sets it for its workers
HMF_SCHEDULE_URL = os.environ.get(
    "HMF_SCHEDULE_URL", "https://github.com/nflverse/nflverse-data/releases/download/schedules/games.csv"
)
HMF_EARLY_SCHEDULE_URL = os.environ.get(
    "HMF_EARLY_SCHEDULE_URL",
    "https://raw.githubusercontent.com/fivethirtyeight/nfl-elo-game/"
    "fbec1afa38ece5befe24fb21be8ddba8eb160fe6/data/nfl_games.csv",
)
HMF_STATIC_DIR = _FILES / "static"
HMF_SIGN_UP = environment.switch("HMF_SIGN_UP", default=True)
HMF_TRUSTED_PROXIES = environment.trusted_proxies()
HMF_STORAGE_MB = environment.megabytes("HMF_STORAGE_MB", default=1000)
HMF_GUEST_IDLE_DAYS = 90

DEBUG = False
SECRET_KEY = environment.secret_key(HMF_DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
_host = urlsplit(HMF_URL).hostname or "localhost"
if HMF_URL:
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [HMF_URL]
if HMF_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(HMF_URL).netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 30 * 24 * 3600  # too short for browsers' preload lists, which are hard to leave
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
elif HMF_URL:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # browsers refuse it over plain HTTP
CSRF_FAILURE_VIEW = "hmf.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 2**20  # room for a pasted schedule; hmf/limits.py is stricter elsewhere

INSTALLED_APPS = [
    "hmf.accounts",
    "games",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "template_partials",
]
MIDDLEWARE = [
    "hmf.serving.proxy.SeePastProxies",
    "hmf.serving.health.AnswerHealthChecks",
    "django.middleware.security.SecurityMiddleware",
    "hmf.serving.compression.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "hmf.serving.logs.log_requests",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.views.forwarding.forward_links",
    "hmf.work.MeterWork",
    "hmf.errors.ExplainRefusals",
    "hmf.limits.EnforceLimits",
    "hmf.storage.cap_storage",
    "hmf.time_zones.use_players_time_zone",
    "hmf.accounts.activity.NoteVisits",
    "games.views.leagues.deleted.ExplainDeletedLeagues",
    "games.views.once.TakeFormsOnce",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "hmf.urls"
WSGI_APPLICATION = "hmf.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_FILES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["template_partials.templatetags.partials", "games.templatetags.parts"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "hmf.context.site",
            ],
        },
    }
]

DATABASES = {"default": environment.database(HMF_DATA_DIR)}
_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": _IN_MEMORY},
    "bars": {"BACKEND": _IN_MEMORY, "LOCATION": "bars", "OPTIONS": {"MAX_ENTRIES": 10_000}},  # hmf.work's
    "gifs": {"BACKEND": _IN_MEMORY, "LOCATION": "gifs", "TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 64}},  # 30 MB
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "sign-in"

AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "hmf.serving.proxy.household"
AXES_LOCKOUT_CALLABLE = "hmf.accounts.access.locked_out"

EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS, EMAIL_USE_SSL = environment.mail_server()
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("HMF_MAIL_FROM") or f"football@{_host}"

SESSION_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src-attr": [UNSAFE_INLINE],  # team colours
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [HMF_STATIC_DIR]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 7 * 24 * 3600

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "hmf.serving.logs.PlainFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "hmf.requests": {"level": "INFO" if HMF_URL and not HMF_NETWORK else "WARNING"},
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}

import pytest
from django.core.exceptions import ImproperlyConfigured

from hmf import environment
from hmf.environment import MailServer

READERS = {
    "HMF_URL": environment.public_url,
    "HMF_MAIL_URL": environment.mail_server,
    "HMF_SIGN_UP": lambda: environment.switch("HMF_SIGN_UP", default=True),
    "HMF_TRUSTED_PROXIES": lambda: [str(network) for network in environment.trusted_proxies()],
    "DATABASE_URL": lambda: environment.database(None)["OPTIONS"],
}


@pytest.mark.parametrize(
    ("name", "given", "read"),
    [
        ("HMF_URL", "https://Football.example:443/", "https://football.example"),
        ("HMF_URL", "http://den.example:8080", "http://den.example:8080"),
        ("HMF_MAIL_URL", "", MailServer()),
        ("HMF_MAIL_URL", "smtp://localhost", MailServer("localhost", 25)),
        ("HMF_MAIL_URL", "smtp+tls://a%40b:p%2Fq@m.example", MailServer("m.example", 587, "a@b", "p/q", starttls=True)),
        ("HMF_MAIL_URL", "smtps://m.example:2465", MailServer("m.example", 2465, ssl=True)),
        ("HMF_SIGN_UP", "", True),
        ("HMF_SIGN_UP", "Off", False),
        ("HMF_TRUSTED_PROXIES", "127.0.0.1, ::1 192.0.2.0/24", ["127.0.0.1/32", "::1/128", "192.0.2.0/24"]),
        ("DATABASE_URL", "postgres://db.example/hmf?sslmode=require", {"connect_timeout": 5, "sslmode": "require"}),
    ],
)
def test_settings_are_read(monkeypatch, name, given, read):
    monkeypatch.setenv(name, given)
    assert READERS[name]() == read


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("HMF_URL", "football.example"),
        ("HMF_URL", "https://example.com/football"),
        ("HMF_URL", "https://example.com:port"),
        ("HMF_MAIL_URL", "mail.example"),
        ("HMF_MAIL_URL", "smtp://user:hunter2/x@mail.example"),
        ("HMF_SIGN_UP", "closed"),
        ("HMF_TRUSTED_PROXIES", "*"),
        ("DATABASE_URL", "mysql://user:hunter2@db.example/hmf"),
    ],
)
def test_a_bad_setting_is_named_and_its_password_is_not(monkeypatch, name, given):
    monkeypatch.setenv(name, given)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        READERS[name]()
    assert "hunter2" not in str(refusal.value)

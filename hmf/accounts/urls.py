from django.urls import path

from hmf.accounts import confirming, devices, passwords, views

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.sign_up, name="sign-up"),
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("email/", views.change_email, name="change-email"),
    path("email/confirm/", confirming.send_link, name="send-confirmation"),
    path("email/confirm/<slug:key>/", confirming.confirm, name="confirm-email"),
    path("delete/", views.delete_account, name="delete-account"),
    path("network/", devices.home_network, name="network"),
    path("code/", devices.device_code, name="device-code"),
    path("link/<slug:secret>/", devices.device_link, name="device-link"),
    path("password/", passwords.change_password, name="change-password"),
    path("password/forgot/", passwords.forgot_password, name="forgot-password"),
    path("password/<slug:uidb64>/<slug:token>/", passwords.choose_password, name="choose-password"),
]

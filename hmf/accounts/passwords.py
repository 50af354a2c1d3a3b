"""Changing a password, and replacing a forgotten one by a link that works once."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from games.views.shortcuts import UNPROCESSABLE, posted
from hmf.accounts.access import account_page, for_members
from hmf.accounts.forms import ChangePasswordForm, NewPasswordForm
from hmf.accounts.models import User
from hmf.accounts.services import forget_failed_sign_ins
from hmf.accounts.views import form_page


@for_members
def change_password(request: HttpRequest, member: User) -> HttpResponse:
    form = ChangePasswordForm(member, posted(request))
    if not form.is_valid():
        return form_page(request, "change_password", form)
    update_session_auth_hash(request, form.save())
    messages.success(request, "Your password has been changed, and your other browsers are signed out.")
    return redirect("account")


@account_page
def forgot_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        return render(request, "accounts/no_mail.html")
    form = PasswordResetForm(posted(request))
    if not form.is_valid():
        return form_page(request, "forgot_password", form)
    form.save(
        domain_override=urlsplit(settings.HMF_URL).netloc,
        subject_template_name="accounts/reset_subject.txt",
        email_template_name="accounts/reset_email.txt",
        extra_email_context={"site_url": settings.HMF_URL},
    )
    messages.success(request, "If an account has that address, a link to choose a new password is on its way.")
    return redirect("sign-in")


class _ChoosePassword(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/choose_password.html"
    success_url = reverse_lazy("sign-in")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_sign_ins(member=form.user)
        messages.success(self.request, f"The password is set. Sign in as {form.user.username}.")
        return super().form_valid(form)

    def form_invalid(self, form: Any) -> HttpResponse:
        return self.render_to_response(self.get_context_data(form=form), status=UNPROCESSABLE)


choose_password = account_page(_ChoosePassword.as_view())

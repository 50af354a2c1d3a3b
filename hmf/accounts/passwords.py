"""Changing a password, and replacing a forgotten one by a link that works once."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse_lazy

from hmf import mail
from hmf.accounts.access import account_page, for_members, password_rate
from hmf.accounts.forms import ChangePasswordForm, NewPasswordForm
from hmf.accounts.identity import reset_link
from hmf.accounts.models import User
from hmf.accounts.responses import form_page
from hmf.accounts.services import forget_failed_sign_ins
from hmf.limits import Limit
from hmf.shortcuts import UNPROCESSABLE, posted


@password_rate
@for_members
def change_password(request: HttpRequest, member: User) -> HttpResponse:
    form = ChangePasswordForm(member, posted(request))
    if form.is_valid():
        update_session_auth_hash(request, form.save())
    elif not form.is_done_already():
        return form_page(request, "change_password", form)
    messages.success(request, "Your password has been changed, and your other browsers are signed out.")
    return redirect("account")


@Limit("password emails", 10, 60)
@account_page
def forgot_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_HOST:
        return render(request, "accounts/no_mail.html")
    form = PasswordResetForm(posted(request))
    if not form.is_valid():
        return form_page(request, "forgot_password", form)
    if not mail.is_working():
        form.add_error(None, mail.IS_DOWN)
        return form_page(request, "forgot_password", form)
    # Whether or not an account has the address, this request does the same work, so its timing tells nothing.
    mail.count_letter("password emails", form.cleaned_data["email"], most_a_day=5)
    mail.send_later(_reset_letter(list(form.get_users(form.cleaned_data["email"]))))
    message = "If an account has that address, we are sending it a link. If none arrives, ask the site's host."
    messages.success(request, message)
    return redirect("sign-in")


def _reset_letter(members: list[User]) -> Iterator[EmailMessage]:
    """One at most, however many accounts have the address. It is written in the thread that sends it."""
    if members:
        context = {"site_url": settings.HMF_URL, "links": [(member.username, reset_link(member)) for member in members]}
        subject = render_to_string("accounts/reset_subject.txt").strip()
        yield EmailMessage(subject, render_to_string("accounts/reset_email.txt", context), to=[members[0].email])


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


choose_password = password_rate(account_page(_ChoosePassword.as_view()))

"""Reading a drawn field as a viewer does."""


def ball_yard(page):
    """The yard line under the ball's shadow, counted from the away team's goal line."""
    return round(float(page.locator(".field").get_attribute("data-yard")))

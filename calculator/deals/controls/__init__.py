"""The controls that write a question, so that nobody has to see its language.

Each module goes both ways: from what a form sent to a parameter's text, and from a link's text to the controls.
The rules are all here on the server. The script only copies the redrawn controls into the page.
"""

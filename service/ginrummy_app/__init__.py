"""The web service and the command line. Internal, apart from `ginrummy_app.web.create_app`."""

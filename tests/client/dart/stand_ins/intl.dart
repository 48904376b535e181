// A stand-in for package:intl. The generated client names it for dates, which this API does not have.

class DateFormat {
  DateFormat(String pattern);
}

"""Reading a student's own answer, and naming the slip behind a wrong one."""

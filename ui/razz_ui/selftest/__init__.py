"""`razz-trainer --self-test`, and the robot that the tests share with it."""

"""The rules of the games for one."""

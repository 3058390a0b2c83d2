std = "lua54"
max_line_length = 120
max_comment_line_length = false

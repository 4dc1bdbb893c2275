### A room: its lobby, options, chat, results and big screen.

### Home, the daily deal, rooms, leaderboards and the profile.

-- Part 1, records: each imported file's rows under the source's own ids. Never merged on write.
-- A BLOB named for statistics is a packed line; core/store/columns.cpp has the encoding.

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    origin TEXT NOT NULL,
    kind TEXT NOT NULL,
    imported_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    fingerprint INTEGER NOT NULL,
    rows INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    first_season INTEGER,
    last_season INTEGER,
    -- Of the resolved rows: those that it was first to bring, that it changed, and in which it is overruled.
    added INTEGER,
    changed INTEGER,
    overruled INTEGER,
    UNIQUE (source, kind, fingerprint)
);

-- What was last fetched from each address.
CREATE TABLE downloads (
    address TEXT PRIMARY KEY,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    stamp TEXT,
    etag TEXT,
    fetched_on TEXT NOT NULL
);

CREATE TABLE skipped_rows (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    line INTEGER NOT NULL,
    cause TEXT NOT NULL
);

CREATE TABLE source_players (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, pfr_id TEXT, name TEXT, birth_date TEXT, height_in INTEGER, weight_lb INTEGER,
    college TEXT, draft_year INTEGER, draft_round INTEGER, draft_pick INTEGER, draft_team TEXT,
    first_season INTEGER, pfr_career_pos TEXT, gsis_id TEXT, espn_id TEXT, esb_id TEXT, nflverse_pos TEXT,
    cfb_id TEXT, combine_year INTEGER, combine_forty REAL, combine_bench REAL, combine_vertical REAL, combine_broad_jump REAL,
    combine_cone REAL, combine_shuttle REAL
);

CREATE TABLE source_player_seasons (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, name TEXT, team TEXT, teams TEXT, age INTEGER,
    years_exp INTEGER, pos TEXT, starter_pos TEXT, stats BLOB, first_team TEXT
);

CREATE TABLE source_player_stints (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, team TEXT NOT NULL, pos TEXT, stats BLOB, name TEXT,
    age INTEGER, years_exp INTEGER, first_week INTEGER
);

CREATE TABLE source_player_weeks (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, team TEXT NOT NULL, weeks INTEGER NOT NULL, name TEXT, pos TEXT,
    stats BLOB
);

CREATE TABLE source_rosters (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, team TEXT NOT NULL, name TEXT, pos TEXT, status TEXT,
    years_exp INTEGER, draft_pick INTEGER
);

CREATE TABLE source_franchises (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    team TEXT NOT NULL, name TEXT, colour INTEGER
);

CREATE TABLE source_team_seasons (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    season INTEGER NOT NULL, team TEXT NOT NULL, team_name TEXT, head_coach TEXT, games INTEGER, wins INTEGER,
    losses INTEGER, ties INTEGER, points_for INTEGER, points_against INTEGER, osrs REAL, dsrs REAL,
    starting_front TEXT, off_coordinator TEXT, def_coordinator TEXT, offence BLOB, opponents BLOB
);

CREATE TABLE source_games (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game_id TEXT NOT NULL, season INTEGER NOT NULL, week INTEGER, game_type TEXT, date TEXT,
    home_team TEXT NOT NULL, away_team TEXT NOT NULL, home_score INTEGER, away_score INTEGER, neutral INTEGER,
    stadium TEXT, roof TEXT, surface TEXT, temp REAL, wind REAL, spread_line REAL, total_line REAL, home_coach TEXT,
    away_coach TEXT, home_stats BLOB, away_stats BLOB
);

CREATE TABLE source_team_games (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game_id TEXT, season INTEGER NOT NULL, week INTEGER, game_type TEXT, date TEXT, team TEXT NOT NULL,
    opponent TEXT NOT NULL, site TEXT, coach TEXT, points_against INTEGER, stats BLOB
);

-- A row is a whole game. The descriptions come last, so that reading the plays need not pass them.
CREATE TABLE source_plays (
    id INTEGER PRIMARY KEY,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game_id TEXT NOT NULL, season INTEGER NOT NULL, week INTEGER NOT NULL, playoff INTEGER NOT NULL, date TEXT,
    home_team TEXT NOT NULL, away_team TEXT NOT NULL, person_ids TEXT, person_names TEXT, plays BLOB NOT NULL,
    descriptions TEXT
);

CREATE INDEX plays_of_import ON source_plays (import_id);

CREATE TABLE source_college_players (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, name TEXT, pos TEXT, height_in INTEGER, weight_lb INTEGER, espn_id TEXT, cfb_id TEXT
);

CREATE TABLE source_college_seasons (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, school_id TEXT NOT NULL, name TEXT, pos TEXT,
    class_year INTEGER, team_games INTEGER, games_with_stats INTEGER, stats BLOB
);

CREATE TABLE source_college_teams (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    season INTEGER, school_id TEXT NOT NULL, school TEXT, conference TEXT, games INTEGER, points_for INTEGER,
    points_against INTEGER
);

CREATE TABLE source_college_games (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    season INTEGER NOT NULL, game_id TEXT NOT NULL, school_id TEXT NOT NULL, site TEXT, stats BLOB
);

CREATE TABLE source_college_awards (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, season INTEGER NOT NULL, award INTEGER NOT NULL, tier INTEGER NOT NULL
);

CREATE TABLE source_college_links (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player_id TEXT NOT NULL, pfr_id TEXT, gsis_id TEXT, draft_year INTEGER, draft_pick INTEGER
);

-- Part 2, resolved tables: a pure function of the records, written in key order.

CREATE TABLE players (
    player_id TEXT NOT NULL, pfr_id TEXT, name TEXT, birth_date TEXT, height_in INTEGER, weight_lb INTEGER,
    college TEXT, draft_year INTEGER, draft_round INTEGER, draft_pick INTEGER, draft_team TEXT,
    first_season INTEGER, pfr_career_pos TEXT, gsis_id TEXT, espn_id TEXT, esb_id TEXT, nflverse_pos TEXT,
    cfb_id TEXT, combine_year INTEGER, combine_forty REAL, combine_bench REAL, combine_vertical REAL, combine_broad_jump REAL,
    combine_cone REAL, combine_shuttle REAL
);

CREATE TABLE player_seasons (
    player_id TEXT NOT NULL, season INTEGER NOT NULL, name TEXT, team TEXT, teams TEXT, age INTEGER,
    years_exp INTEGER, pos TEXT, starter_pos TEXT, stats BLOB, first_team TEXT
);

CREATE TABLE player_stints (
    player_id TEXT NOT NULL, season INTEGER NOT NULL, team TEXT NOT NULL, pos TEXT, stats BLOB, name TEXT,
    age INTEGER, years_exp INTEGER, first_week INTEGER
);

CREATE TABLE team_seasons (
    season INTEGER NOT NULL, team TEXT NOT NULL, team_name TEXT, head_coach TEXT, games INTEGER, wins INTEGER,
    losses INTEGER, ties INTEGER, points_for INTEGER, points_against INTEGER, osrs REAL, dsrs REAL,
    starting_front TEXT, off_coordinator TEXT, def_coordinator TEXT, offence BLOB, opponents BLOB
);

CREATE TABLE games (
    game_id TEXT NOT NULL, season INTEGER NOT NULL, week INTEGER, game_type TEXT, date TEXT,
    home_team TEXT NOT NULL, away_team TEXT NOT NULL, home_score INTEGER, away_score INTEGER, neutral INTEGER,
    stadium TEXT, roof TEXT, surface TEXT, temp REAL, wind REAL, spread_line REAL, total_line REAL, home_coach TEXT,
    away_coach TEXT, home_stats BLOB, away_stats BLOB
);

CREATE TABLE team_games (
    game_id TEXT NOT NULL, season INTEGER NOT NULL, week INTEGER, game_type TEXT, date TEXT, team TEXT NOT NULL,
    opponent TEXT NOT NULL, site TEXT, coach TEXT, points_against INTEGER, stats BLOB
);

CREATE TABLE game_plays (season INTEGER NOT NULL, week INTEGER NOT NULL, game_id TEXT NOT NULL, source_row INTEGER NOT NULL);

CREATE INDEX plays_of_game ON game_plays (season, week, game_id);

CREATE TABLE rosters (
    player_id TEXT NOT NULL, season INTEGER NOT NULL, team TEXT NOT NULL, name TEXT, pos TEXT, status TEXT,
    years_exp INTEGER, draft_pick INTEGER
);

CREATE TABLE franchises (team TEXT NOT NULL, name TEXT, colour INTEGER);

CREATE TABLE player_aliases (alias TEXT NOT NULL, player_id TEXT NOT NULL);

CREATE TABLE seasons (level INTEGER NOT NULL, season INTEGER NOT NULL, games INTEGER NOT NULL, finished INTEGER NOT NULL);

CREATE TABLE college_players (
    player_id TEXT NOT NULL, name TEXT, pos TEXT, height_in INTEGER, weight_lb INTEGER, espn_id TEXT, cfb_id TEXT
);

CREATE TABLE college_seasons (
    player_id TEXT NOT NULL, season INTEGER NOT NULL, school_id TEXT NOT NULL, name TEXT, pos TEXT,
    class_year INTEGER, team_games INTEGER, games_with_stats INTEGER, stats BLOB
);

CREATE TABLE college_teams (
    season INTEGER, school_id TEXT NOT NULL, school TEXT, conference TEXT, games INTEGER, points_for INTEGER,
    points_against INTEGER
);

CREATE TABLE college_games (
    season INTEGER NOT NULL, game_id TEXT NOT NULL, school_id TEXT NOT NULL, site TEXT, stats BLOB
);

CREATE TABLE college_awards (
    player_id TEXT NOT NULL, season INTEGER NOT NULL, award INTEGER NOT NULL, tier INTEGER NOT NULL
);

CREATE TABLE college_links (
    player_id TEXT NOT NULL, pfr_id TEXT, gsis_id TEXT, draft_year INTEGER, draft_pick INTEGER
);

-- Under every id that a college player may have in the NFL, and then for those who turn out to be there.
CREATE TABLE college_summaries (player_id TEXT NOT NULL, last_season INTEGER, last_share REAL, best_share REAL);

CREATE INDEX summaries_of_player ON college_summaries (player_id);

CREATE TABLE player_colleges (player_id TEXT NOT NULL, last_season INTEGER, last_share REAL, best_share REAL);

-- Lets a rebuild leave alone the tables that come out the same.
CREATE TABLE resolved_fingerprints (name TEXT PRIMARY KEY, fingerprint INTEGER NOT NULL);

-- Part 3, runs: trained models with their forecasts. A part is stored as soon as it is trained.

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    settings TEXT NOT NULL,
    seed INTEGER NOT NULL,
    last_season INTEGER NOT NULL,
    inputs INTEGER NOT NULL,
    algorithm TEXT NOT NULL,
    trained_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    active INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, settings, seed, last_season, inputs, algorithm)
);

CREATE UNIQUE INDEX one_active_run_per_kind ON runs (kind) WHERE active;

CREATE TABLE run_parts (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (run_id, name)
);

-- Part 4, the user's work. Nothing here refers to a table above, so no rebuild or cascade can reach it. A player is
-- anchored to one id of one scheme and a name, because new evidence can merge or split players.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE player_notes (
    anchor_id TEXT PRIMARY KEY, anchor_name TEXT NOT NULL, note TEXT, grade REAL, status TEXT, measurements BLOB,
    class INTEGER, pos TEXT, school TEXT
);

CREATE TABLE list_entries (
    list TEXT NOT NULL,
    anchor_id TEXT NOT NULL,
    anchor_name TEXT NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (list, anchor_id)
);

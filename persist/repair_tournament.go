package persist

import (
	"cmp"
	"errors"
	"slices"
)

// mendTournament calls off one that has lost a table, since nobody's own chips are in it.
func (r *repair) mendTournament() error {
	tables, tablesErr := readTables(r.tx)
	tournament, err := readTournament(r.tx)
	if err := errors.Join(err, tablesErr); err != nil {
		return err
	}
	stage := cmp.Or(tournament, &Tournament{}).Tables
	broken := func(t Table) bool { return t.Heat != nil && auditTable(t, r.shuffle) != nil }
	orphaned := func(t Table) bool { return t.Heat != nil && tournament == nil && !r.doubted[t.Code] }
	if auditTournament(r.tx, tables) != nil || slices.ContainsFunc(tables, broken) || slices.ContainsFunc(tables, orphaned) {
		r.tell("", "The tournament cannot go on, and is called off. It has cost nobody their own chips.")
		stage, err = nil, r.tx.Bucket(metaBucket).Delete(tournamentKey)
	}
	return errors.Join(err, r.closeTables(tables, func(t Table) bool { return t.Heat != nil && !slices.Contains(stage, t.Code) }))
}

package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// lookalikes maps the Cyrillic and Greek letters that pass for Latin ones, in lower case, and the punctuation that phones put in.
var lookalikes = strings.NewReplacer(strings.Fields(`а a в b с c е e н h і i ј j к k м m о o р p ѕ s т t х x у y
	α a β b ε e η h ι i κ k μ m ν n ο o ρ p τ t υ y χ x ζ z ‘ ' ’ ' “ " ” " – - — -`)...)

// Skeleton is the same for names that a reader could take for one another.
// It takes accents apart, so that neither they nor a joiner before them can hide a lookalike.
func Skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.White_Space) {
			return -1
		}
		return r
	}, lookalikes.Replace(cases.Fold().String(norm.NFKD.String(name))))
}

// Search returns whether a name holds that text. Accents do not count.
func Search(text string) func(name string) bool {
	wanted := unaccented(text)
	return func(name string) bool { return strings.Contains(unaccented(name), wanted) }
}

func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, Skeleton(text))
}

// Apart numbers a name with that skeleton, as "Sam (2)", until its skeleton is none of those taken.
func Apart(name, skeleton string, taken []string) (label, itsSkeleton string) {
	label = name
	for n := 2; slices.Contains(taken, skeleton); n++ {
		label = fmt.Sprintf("%s (%d)", name, n)
		skeleton = Skeleton(label)
	}
	return label, skeleton
}

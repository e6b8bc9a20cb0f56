package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"strings"
)

// source is a module's code, less its tests. It has no types, so a function goes
// by its package's name and its own, as "wire.Refuse", and a method by its own alone.
type source struct {
	positions *token.FileSet
	files     []*ast.File
}

func parse(root fs.FS) (source, error) {
	src := source{positions: token.NewFileSet()}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && isLeftOut(entry.Name()):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(src.positions, name, text, parser.SkipObjectResolution)
		src.files = append(src.files, file)
		return err
	})
	return src, err
}

// isLeftOut covers this program too, which fills sentences only to count their placeholders.
func isLeftOut(folder string) bool {
	return folder == "catalogue" || folder == "node_modules" || folder == "testdata" || strings.HasPrefix(folder, ".")
}

type call struct {
	*ast.CallExpr
	// caller is empty outside a function.
	caller, callee string
	position       token.Position
}

func (src source) calls() (calls []call) {
	for _, file := range src.files {
		for _, decl := range file.Decls {
			caller := ""
			if function, ok := decl.(*ast.FuncDecl); ok {
				caller = nameOf(file, function)
			}
			for node := range ast.Preorder(decl) {
				if expr, ok := node.(*ast.CallExpr); ok {
					calls = append(calls, call{expr, caller, resolve(file, expr.Fun), src.positions.Position(expr.Pos())})
				}
			}
		}
	}
	return calls
}

func nameOf(file *ast.File, function *ast.FuncDecl) string {
	if function.Recv != nil {
		return function.Name.Name
	}
	return file.Name.Name + "." + function.Name.Name
}

// resolve names what is called, or gives nothing for an expression.
func resolve(file *ast.File, callee ast.Expr) string {
	switch callee := callee.(type) {
	case *ast.Ident:
		return file.Name.Name + "." + callee.Name
	case *ast.SelectorExpr:
		for _, spec := range file.Imports {
			pkg := path.Base(strings.Trim(spec.Path.Value, `"`))
			if spec.Name == nil && isName(callee.X, pkg) || spec.Name != nil && isName(callee.X, spec.Name.Name) {
				return pkg + "." + callee.Sel.Name
			}
		}
		return callee.Sel.Name
	case *ast.IndexExpr:
		return resolve(file, callee.X)
	}
	return ""
}

func isName(expr ast.Expr, name string) bool {
	ident, ok := expr.(*ast.Ident)
	return ok && ident.Name == name
}

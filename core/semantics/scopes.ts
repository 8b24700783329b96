import {
  declaredBy,
  functionDeclaratorOf,
  hasModifier,
  possiblyDeclaredBy,
  type Declared,
} from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { CLASS_BODIES, LOOPS, lastNameOf } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import { isVariable, keyOf, type NamedSymbol, type NameSpace, type Scope, type SymbolKind } from './symbols.ts';

const kinds = <K extends string>(kind: K, types: string): [string, K][] =>
  types.split(/\s+/).map((type) => [type, kind]);

const SCOPE_KINDS = new Map<string, Scope['kind']>([
  ...kinds('block', `block switch_block catch_clause try_with_resources_statement ${LOOPS.join(' ')}`),
  ...kinds('function', 'function_definition lambda_expression requires_expression'),
  ...kinds('template', 'template_declaration class_declaration interface_declaration record_declaration'),
  ...kinds('class', CLASS_BODIES.join(' ')),
]);

type Role = 'variables' | 'parameter' | 'class' | 'alias' | 'enumerator' | 'pattern' | 'type-parameter';
const ROLES = new Map<string, Role>([
  ...kinds('variables', 'declaration field_declaration type_definition for_each_statement resource'),
  ...kinds('parameter', 'parameter_declaration optional_parameter_declaration variadic_parameter_declaration'),
  ...kinds('parameter', 'spread_parameter catch_formal_parameter'),
  ...kinds('class', 'struct_specifier class_specifier union_specifier enum_specifier class_declaration'),
  ...kinds('class', 'interface_declaration enum_declaration record_declaration annotation_type_declaration'),
  ...kinds('alias', 'alias_declaration concept_definition'),
  ...kinds('enumerator', 'enumerator enum_constant'),
  ...kinds('pattern', 'instanceof_expression type_pattern record_pattern_component'),
  ...kinds('type-parameter', 'type_parameter type_parameter_declaration optional_type_parameter_declaration'),
  ...kinds('type-parameter', 'variadic_type_parameter_declaration'),
]);

/** Whether it is, or holds, the declarator with the parameters of the function that is being defined. */
function holdsOwnSignature(declarator: Node): boolean {
  const definition = declarator.enclosing('function_definition', 'lambda_expression');
  const signature = functionDeclaratorOf(definition?.child('declarator'));
  return signature !== undefined && declarator.holds(signature);
}

function newSymbol(name: string, kind: SymbolKind, scope: Scope, visibleFrom: number): NamedSymbol {
  return { name, kind, scope, declarations: [], visibleFrom, visibleTo: Infinity, isTentative: false, bodies: [] };
}

/** The scopes of one tree, and what each declares. */
export class Scopes {
  readonly file: Scope;
  /** In the order of their first declarations. */
  readonly symbols: NamedSymbol[] = [];
  /** By the identifier that declares them. */
  readonly declared = new Map<Node, NamedSymbol>();
  /** The scope that a node opens. */
  readonly opened = new Map<Node, Scope>();
  /** Declarators such as `v(n)` that parse as a function, but construct a variable. */
  readonly constructions = new Set<Node>();
  /** What unread code may declare. They hide other symbols in their scopes, but are not among `symbols`. */
  private readonly possible = new Set<NamedSymbol>();
  /** The functions that a macro defines, as `TEST_F(Fixture, name) { ... }` does. Each may be a method of any class. */
  private readonly macroFunctions = new Set<Scope>();
  private memberNames: Set<string> | undefined;
  private readonly isJava: boolean;
  private readonly tree: Tree;
  private readonly headers: Scopes | undefined;

  constructor(tree: Tree, headers: Scopes | undefined) {
    this.tree = tree;
    this.headers = headers;
    this.isJava = tree.language === 'java';
    this.file = this.open(tree.root, 'file', headers?.file);
    this.visitChildren(tree.root, this.file);
  }

  /** The innermost scope that holds a node. */
  around(node: Node): Scope {
    for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) {
      const scope = this.opened.get(ancestor);
      if (scope) return scope;
    }
    return this.file;
  }

  /** Whether unread code holds a name, or may have given it another meaning than the scopes do. */
  isUncertain(name: Node): boolean {
    if (this.tree.unread.size === 0 || !name.parent) return false;
    if (this.tree.unread.has(name.parent)) return true;
    if (/^(\.|->|::)$/.test(this.tree.lexemes[name.first - 1]?.text)) return false;
    for (let scope: Scope | undefined = this.around(name); scope; scope = scope.parent) {
      const symbol = scope.symbols.get(name.token);
      if (symbol && symbol.visibleFrom <= name.first) return this.possible.has(symbol);
      if (this.macroFunctions.has(scope)) return this.isMemberName(name.token);
    }
    return false;
  }

  /** Whether any class of the file or its headers has a member of this name. */
  isMemberName(name: string): boolean {
    this.memberNames ??= new Set(this.symbols.filter(({ scope }) => scope.kind === 'class').map(({ name }) => name));
    return this.memberNames.has(name) || this.headers?.isMemberName(name) === true;
  }

  private open(node: Node, kind: Scope['kind'], parent: Scope | undefined): Scope {
    const scope: Scope = { kind, node, parent, symbols: new Map(), bases: [] };
    this.opened.set(node, scope);
    return scope;
  }

  private visitChildren(node: Node, scope: Scope): void {
    for (const child of node.children) if (child.children.length > 0) this.visit(child, scope);
  }

  private visit(node: Node, around: Scope): void {
    // The declarator of `int S::count = ...` has opened a scope already.
    const outer = this.opened.get(node) ?? around;
    if (this.constructions.has(node)) return;
    if (this.tree.unread.get(node)?.mayDeclare) return this.declarePossibleNames(node, outer);
    const kind = SCOPE_KINDS.get(node.type) ?? this.specialScopeKind(node);
    const scope = kind ? this.open(node, kind, outer) : outer;
    if (kind === 'class') this.enterClass(scope);
    else if (node.type === 'function_definition') this.declareFunction(node, scope, outer);
    else if (node.type === 'lambda_expression') this.declareLambdaNames(node, scope);
    else if (node.type === 'namespace_definition') this.declareNamespace(node);
    const role = ROLES.get(node.type);
    if (role) this.declareAs(role, node, scope, outer);
    this.visitChildren(node, scope);
  }

  private specialScopeKind(node: Node): Scope['kind'] | undefined {
    switch (node.type) {
      case 'if_statement':
      case 'switch_statement':
        return this.isJava ? undefined : 'block';
      case 'enumerator_list':
        return node.parent?.childOfType('class', 'struct') ? 'class' : undefined;
      case 'function_declarator':
      case 'abstract_function_declarator':
        // A prototype's parameters have a scope of their own; a definition's belong to the function.
        return holdsOwnSignature(node) ? undefined : 'function';
      case 'parameter_list': {
        // In `int (*pick(int which))(int)`, the last list is of the function that is returned.
        const { parent } = node;
        const isReturned =
          parent?.type === 'function_declarator' &&
          holdsOwnSignature(parent) &&
          functionDeclaratorOf(parent) !== parent;
        return isReturned ? 'function' : undefined;
      }
      case 'declaration':
        // C++ lets a declaration be a whole unbraced body, and it ends there.
        return node.field === 'consequence' || node.field === 'body' || node.parent?.type === 'else_clause'
          ? 'block'
          : undefined;
      default:
        return undefined;
    }
  }

  private declareAs(role: Role, node: Node, scope: Scope, outer: Scope): void {
    const own = (name: Node | undefined): Declared | undefined => name && { name, declarator: node, declaration: node };
    switch (role) {
      case 'variables':
        for (const declared of declaredBy(node)) this.declareVariable(declared, scope);
        break;
      case 'parameter':
        if (node.parent?.parent?.type === 'record_declaration') break;
        for (const declared of declaredBy(node)) this.addSymbol(declared, 'parameter', scope);
        break;
      case 'class':
        if (node.child('body') || node.next?.type === ';') {
          this.addSymbol(own(lastNameOf(node.child('name'))), 'type', this.hostOf(outer), 'type');
        }
        break;
      case 'alias':
        this.addSymbol(own(node.child('name')), 'type', this.hostOf(scope));
        break;
      case 'enumerator':
        this.addSymbol(own(node.child('name')), 'enumerator', this.hostOf(scope));
        break;
      case 'pattern': {
        const name = node.type === 'instanceof_expression' ? node.child('name') : node.childOfType('identifier');
        const symbol = this.addSymbol(own(name), 'variable', this.patternHostOf(scope));
        if (symbol) symbol.isTentative = true;
        break;
      }
      case 'type-parameter':
        this.addSymbol(own(node.childOfType('type_identifier')), 'type', scope, this.isJava ? 'type' : 'value');
    }
  }

  /** A pattern's variable can outlive the `if` or loop that tests it. */
  private patternHostOf(scope: Scope): Scope {
    return LOOPS.includes(scope.node.type) && scope.parent ? this.patternHostOf(scope.parent) : scope;
  }

  private declarePossibleNames(unread: Node, around: Scope): void {
    const scope = this.isJava ? this.patternHostOf(around) : around;
    if (unread.parent?.type === 'function_definition' && this.tree.language === 'cpp') this.macroFunctions.add(scope);
    for (const name of possiblyDeclaredBy(unread)) {
      if (scope.symbols.has(name.token)) continue;
      const symbol = newSymbol(name.token, 'variable', scope, unread.first);
      symbol.declarations.push({ name, declarator: name, declaration: unread });
      symbol.isTentative = true;
      scope.symbols.set(name.token, symbol);
      this.possible.add(symbol);
    }
  }

  private declareVariable(declared: Declared, scope: Scope): void {
    const { declaration, declarator } = declared;
    if (declaration.type === 'type_definition') return void this.addSymbol(declared, 'type', this.hostOf(scope));
    if (declaration.parent?.type === 'friend_declaration') return;
    const signature = functionDeclaratorOf(declarator);
    if (signature && scope.kind !== 'class' && this.takesValues(signature, scope)) this.constructions.add(signature);
    const isFunction = signature !== undefined && !this.constructions.has(signature);
    if (isFunction && !declaration.child('type')) return;
    if (declared.name.type === 'qualified_identifier') {
      this.open(declarator, 'template', scope).qualifiedName = declared.name;
      return;
    }
    // The declarations between an old-style definition's parentheses and its body are its parameters.
    const isParameter = declaration.parent?.type === 'function_definition';
    const host =
      isFunction || declaration.type === 'field_declaration' || scope.kind === 'template'
        ? this.memberHostOf(scope)
        : scope;
    const kind = isFunction ? 'function' : host.kind === 'class' ? 'field' : isParameter ? 'parameter' : 'variable';
    const symbol = this.addSymbol(declared, kind, host);
    if (!symbol) return;
    if (isParameter) symbol.visibleFrom = 0;
    if (declaration.type === 'for_each_statement') symbol.visibleFrom = declaration.child('body')?.first ?? 0;
    if (declaration.type === 'resource') symbol.visibleTo = host.node.child('body')?.last ?? Infinity;
    if (host.kind === 'block' && (isFunction || hasModifier(declaration, 'extern'))) symbol.isTentative = true;
  }

  /** Whether the first "parameter type" of `v(n)` is really a value. */
  private takesValues(signature: Node, scope: Scope): boolean {
    const type = signature.child('parameters')?.namedChildren[0]?.child('type');
    if (this.tree.language !== 'cpp' || !type) return false;
    const name = lastNameOf(type)?.token;
    for (let outer: Scope | undefined = scope; outer && name; outer = outer.parent) {
      const symbol = outer.symbols.get(name) ?? outer.symbols.get(keyOf(name, 'type'));
      if (symbol) return isVariable(symbol) || symbol.kind === 'enumerator' || scope.kind === 'block';
    }
    // Nobody declares functions inside a C++ function, but many construct from a member or a library's constant.
    return scope.kind === 'block' && name !== undefined;
  }

  private declareFunction(definition: Node, scope: Scope, outer: Scope): void {
    const [declared] = declaredBy(definition) as (Declared | undefined)[];
    if (declared?.name.type === 'qualified_identifier') scope.qualifiedName = declared.name;
    else if (definition.child('type') || this.tree.language === 'c') {
      const host = definition.enclosing('friend_declaration') ? this.file : this.hostOf(outer);
      this.addSymbol(declared, 'function', host, this.isJava ? 'method' : 'value');
    }
  }

  private declareLambdaNames(lambda: Node, scope: Scope): void {
    const parameters = lambda.child('parameters');
    const inferred = parameters?.type === 'inferred_parameters' ? parameters.namedChildren : [];
    for (const name of parameters?.isName ? [parameters] : inferred) {
      this.addSymbol({ name, declarator: name, declaration: name }, 'parameter', scope);
    }
    const captures = lambda.child('captures');
    for (const capture of captures?.children.filter(({ type }) => type === 'lambda_capture_initializer') ?? []) {
      const name = capture.child('left');
      const declared = name && { name, declarator: capture, declaration: capture, initializer: capture.child('right') };
      const symbol = this.addSymbol(declared, 'variable', scope);
      if (symbol && captures) symbol.visibleFrom = captures.last;
    }
  }

  private declareNamespace(definition: Node): void {
    for (const name of definition.child('name')?.find('namespace_identifier') ?? []) {
      if (name.token !== 'std')
        this.addSymbol({ name, declarator: name, declaration: definition }, 'namespace', this.file, 'type');
    }
  }

  private enterClass(scope: Scope): void {
    const owner = scope.node.parent;
    if (!owner) return;
    const name = lastNameOf(owner.child('name'));
    if (name && owner.type !== 'enum_constant') this.declared.get(name)?.bodies.push(scope);
    const clauses = ['base_class_clause', 'superclass', 'super_interfaces', 'extends_interfaces'];
    scope.bases = owner.children
      .flatMap((child) => (clauses.includes(child.type) ? child.namedChildren : []))
      .flatMap((child) => (child.type === 'type_list' ? child.namedChildren : [child]))
      .filter((child) => child.type !== 'access_specifier');
    if (owner.type === 'new_expression') scope.bases = owner.childrenIn('type');
    const components = owner.type === 'record_declaration' ? owner.child('parameters')?.namedChildren : undefined;
    for (const declared of components?.flatMap(declaredBy) ?? []) this.addSymbol(declared, 'field', scope);
  }

  /** Where a declaration's name goes: not into its own template's scope, and in C a type never goes into a struct. */
  private hostOf(scope: Scope): Scope {
    const isSkipped = scope.kind === 'template' || (scope.kind === 'class' && this.tree.language === 'c');
    return isSkipped && scope.parent ? this.hostOf(scope.parent) : scope;
  }

  /** The members of an anonymous struct or union belong to what holds it. */
  private memberHostOf(scope: Scope): Scope {
    const owner = scope.node.parent;
    const isAnonymous = scope.kind === 'class' && !this.isJava && !owner?.child('name') && owner?.next?.type === ';';
    return (isAnonymous || scope.kind === 'template') && scope.parent ? this.memberHostOf(scope.parent) : scope;
  }

  private addSymbol(
    declared: Declared | undefined,
    kind: SymbolKind,
    scope: Scope,
    space: NameSpace = 'value',
  ): NamedSymbol | undefined {
    if (!declared?.name.isName) return undefined;
    const { name, declarator, initializer } = declared;
    const key = keyOf(name.token, space);
    let symbol = scope.symbols.get(key);
    if (!symbol || this.possible.has(symbol)) {
      // In C and C++ a name is visible from the end of its declarator, so `int n[n]` reads an outer `n`.
      const isComplete = !this.isJava && (kind === 'variable' || kind === 'parameter');
      const visibleFrom = isComplete ? Math.min(declarator.last + 1, initializer?.first ?? Infinity) : name.first;
      const isUnordered = scope.kind === 'class' || (this.isJava && kind === 'type' && scope.kind !== 'block');
      const isVisibleThroughout = isUnordered || (kind === 'function' && scope.kind === 'file');
      symbol = newSymbol(name.token, kind, scope, isVisibleThroughout ? 0 : visibleFrom);
      if (scope === this.file) symbol.declarations.push(...(this.headers?.file.symbols.get(key)?.declarations ?? []));
      scope.symbols.set(key, symbol);
      this.symbols.push(symbol);
    }
    symbol.declarations.push(declared);
    this.declared.set(name, symbol);
    return symbol;
  }
}
